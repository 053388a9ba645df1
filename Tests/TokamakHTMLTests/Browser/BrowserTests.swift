import Gallery
import Testing
import TokamakHTML
import TokamakTestSupport

@Suite(.enabled(if: chromium != nil, "Run `make test-browser`."), .serialized)
struct BrowserTests {
  @Test func theGalleryHasTheRightStructure() throws {
    let facts: [String: [String]] = try evaluate(
      """
      {
        inputs: all('input').map((input) => `${input.ariaLabel}:${input.type}:${input.value}`),
        disabled: all(':disabled').map((button) => button.textContent),
        pressed: all('button[aria-pressed=true]').map((button) => button.textContent),
        cells: all('ul > li', named('list')).map((cell) => cell.textContent),
        tabs: all('[role=tablist] > [role=tab]').map((tab) => `${tab.textContent}:${tab.ariaSelected}`),
        panels: all('[role=tabpanel]').filter((it) => it.offsetHeight).map((it) => it.ariaLabel),
        others: [all('textarea')[0].value, all('h1')[0].textContent, `${named('framed').naturalWidth}`,
          `${all('[role=switch]:checked').length}`, `${all('b').length}`],
      }
      """, in: Gallery.node())
    #expect(
      facts == [
        "inputs": [
          "Name:text:", "Notify:checkbox:on", "Volume:range:0.6", "Copies:number:2",
          "Due:datetime-local:2019-05-01T12:00", "null:checkbox:on",
        ],
        "disabled": ["Send"], "pressed": ["Medium"],
        "cells": ["Deuterium", "Tritium", "Helium", "Lithium", "Boron"],
        "tabs": ["Home:false", "Inbox3:true", "Settings:false"], "panels": ["Inbox"],
        "others": ["Several lines,\nto edit.", "Page 1", "2", "1", "0"],
      ])
  }

  @Test func theGalleryIsLaidOutAsItsConstraintsSay() throws {
    let facts: [String: [Int]] = try evaluate(
      """
      (() => {
        const parent = named('centred').parentNode.getBoundingClientRect();
        const [framed, centred, cornered] = ['framed', 'centred', 'cornered'].map(box);
        const round = (...values) => values.map(Math.round);
        return {
          columns: ['controls', 'lists', 'tabs'].flatMap((name) => round(box(name).x, box(name).width)),
          frame: round(framed.x - parent.x, framed.y - parent.y, framed.width, framed.height),
          centre: round(centred.left + centred.right - parent.left - parent.right,
            centred.top + centred.bottom - parent.top - parent.bottom, centred.width),
          corner: round(parent.right - cornered.right, parent.bottom - cornered.bottom,
            parent.width - 2 * cornered.width),
          lines: round(box('one-line').height, box('two-lines').height),
          scrolls: [+(named('scroll').scrollHeight > 90), named('scroll').offsetHeight],
          gridRows: [new Set(all('li', named('grid')).map((cell) => cell.offsetTop)).size],
        };
      })()
      """, in: Gallery.node())
    // The parent's border is one pixel wide.
    #expect(
      facts == [
        "columns": [16, 379, 411, 379, 805, 379], "frame": [11, 11, 64, 64], "centre": [0, 0, 80],
        "corner": [11, 11, 2], "lines": [21, 42], "scrolls": [1, 90], "gridRows": [2],
      ])
  }

  @Test func theParserReadsHostileTextAsText() throws {
    var random = SeededGenerator(seed: 6)
    let values = ["PLAIN"] + (0..<300).map { _ in hostileText(&random) }
    let sections = values.map { value in
      Element.node(
        .init("aside"),
        textSlots(value) + [
          rawSlot("script", value), rawSlot("style", value),
          element("noscript", rawSlot("style", value)), cssSlot(value),
        ])
    }
    struct Parsed: Decodable {
      let outline: String
      let texts: [String]
      let css: String
    }
    let parsed: [Parsed] = try evaluate(
      """
      all('body > aside').map((section) => ({
        outline: all('*', section).map((it) => `${it.tagName}[${it.getAttributeNames()}]`).join(),
        texts: [...[0, 1, 2, 3, 6, 7, 8, 9, 10, 12].map((index) => section.children[index].textContent),
          section.children[4].title, section.children[5].getAttribute('href')],
        css: [...section.lastChild.style].filter((name) => name != '--value').join(),
      }))
      """, in: Fragment.node(sections))
    try #require(parsed.count == values.count)
    for (value, section) in zip(values, parsed) {
      #expect(section.outline == parsed[0].outline && section.css == "left", "\(value)")
      #expect(section.texts.allSatisfy { $0.utf8.elementsEqual(value.utf8) }, "\(value)")
    }
  }

  @Test func noSpellingOfAScriptURLSurvives() throws {
    let links = scriptURLs.map { Element.node(.init("a", attributes: ["href": $0])) }
    let schemes: [String] = try evaluate(
      "all('a').map((a) => a.protocol)", in: Fragment.node(links))
    #expect(schemes == scriptURLs.map { _ in "about:" })
  }
}
