import Gallery
import TokamakHTML

// A modal covers its page, so it gets a page of its own, in a frame below the rest.
let dialog: String = try renderHTML(
  HTMLDocument.node(.init(title: "Modal"), Dialog.node(Handler {})))
let page: AnyNode = HTMLDocument.node(.init(title: "Tokamak gallery", language: "en")) {
  View.node(.init(Style(Height.equal(to: 780))), Gallery.node())
  Element.node(
    .init(
      "iframe", attributes: ["srcdoc": dialog, "title": "A modal"],
      style: ["display": "block", "width": "100%", "height": "200px", "border": "0"]))
}
print(try renderHTML(page))
