#if LiveServer
  import Testing
  import TokamakLiveServer
  import TokamakTestSupport

  /// Radio buttons and checkboxes.
  extension LiveBrowserTests {
    @Test func aChoiceStaysWhenItsGroupGrowsOrItsValueChanges() async throws {
      let names = Store(["a", "b"])
      let page = liveBody { hooks in
        let all = hooks.select(names) { $0 }
        return Fragment.node {
          input(.id("box"), .type("checkbox"), .value(all.count))
          for name in all { input(.id(name), .type("radio"), .name("size"), .value(name)) }
        }
      }
      try await visit(page: page) { _ in
        for id in ["b", "box"] { try await browser.click("#" + id) }
        names.update { $0 = ["a", "b", "c"] }
        try await browser.expect(
          "[!!$('#c'), $('#b').checked, $('#box').checked]", is: "true,true,true")
      }
    }

    @Test func aRadioButtonLeavesThoseOfAnotherFormAlone() async throws {
      let page = liveBody { hooks in
        let isChosen = hooks.state(false)
        return Fragment.node {
          form { input(.id("free"), .type("radio"), .name("size")) }
          form {
            input(
              .id("held"), .type("radio"), .name("size"), .checked(isChosen.value),
              .onCheck(isChosen.set))
          }
        }
      }
      try await visit(page: page) { _ in
        for id in ["free", "held"] { try await browser.click("#" + id) }
        try await browser.expect("[$('#held').defaultChecked, $('#free').checked]", is: "true,true")
      }
    }
  }
#endif
