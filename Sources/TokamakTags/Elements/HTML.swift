// Each element of HTML is a value to call, and a type that gives its host an identity.

/// The `<a>` element.
@inlinable public var a: ContainerTag<_TagNames.A> { .init() }
/// The `<abbr>` element.
@inlinable public var abbr: ContainerTag<_TagNames.Abbr> { .init() }
/// The `<address>` element.
@inlinable public var address: ContainerTag<_TagNames.Address> { .init() }
/// The `<area>` element.
@inlinable public var area: VoidTag<_TagNames.Area> { .init() }
/// The `<article>` element.
@inlinable public var article: ContainerTag<_TagNames.Article> { .init() }
/// The `<aside>` element.
@inlinable public var aside: ContainerTag<_TagNames.Aside> { .init() }
/// The `<audio>` element.
@inlinable public var audio: ContainerTag<_TagNames.Audio> { .init() }
/// The `<b>` element.
@inlinable public var b: ContainerTag<_TagNames.B> { .init() }
/// The `<base>` element.
@inlinable public var base: VoidTag<_TagNames.Base> { .init() }
/// The `<bdi>` element.
@inlinable public var bdi: ContainerTag<_TagNames.Bdi> { .init() }
/// The `<bdo>` element.
@inlinable public var bdo: ContainerTag<_TagNames.Bdo> { .init() }
/// The `<blockquote>` element.
@inlinable public var blockquote: ContainerTag<_TagNames.Blockquote> { .init() }
/// The `<body>` element.
@inlinable public var body: ContainerTag<_TagNames.Body> { .init() }
/// The `<br>` element.
@inlinable public var br: VoidTag<_TagNames.Br> { .init() }
/// The `<button>` element.
@inlinable public var button: ContainerTag<_TagNames.Button> { .init() }
/// The `<canvas>` element.
@inlinable public var canvas: ContainerTag<_TagNames.Canvas> { .init() }
/// The `<caption>` element.
@inlinable public var caption: ContainerTag<_TagNames.Caption> { .init() }
/// The `<cite>` element.
@inlinable public var cite: ContainerTag<_TagNames.Cite> { .init() }
/// The `<code>` element.
@inlinable public var code: ContainerTag<_TagNames.Code> { .init() }
/// The `<col>` element.
@inlinable public var col: VoidTag<_TagNames.Col> { .init() }
/// The `<colgroup>` element.
@inlinable public var colgroup: ContainerTag<_TagNames.Colgroup> { .init() }
/// The `<data>` element.
@inlinable public var data: ContainerTag<_TagNames.Data> { .init() }
/// The `<datalist>` element.
@inlinable public var datalist: ContainerTag<_TagNames.Datalist> { .init() }
/// The `<dd>` element.
@inlinable public var dd: ContainerTag<_TagNames.Dd> { .init() }
/// The `<del>` element.
@inlinable public var del: ContainerTag<_TagNames.Del> { .init() }
/// The `<details>` element.
@inlinable public var details: ContainerTag<_TagNames.Details> { .init() }
/// The `<dfn>` element.
@inlinable public var dfn: ContainerTag<_TagNames.Dfn> { .init() }
/// The `<dialog>` element.
@inlinable public var dialog: ContainerTag<_TagNames.Dialog> { .init() }
/// The `<div>` element.
@inlinable public var div: ContainerTag<_TagNames.Div> { .init() }
/// The `<dl>` element.
@inlinable public var dl: ContainerTag<_TagNames.Dl> { .init() }
/// The `<dt>` element.
@inlinable public var dt: ContainerTag<_TagNames.Dt> { .init() }
/// The `<em>` element.
@inlinable public var em: ContainerTag<_TagNames.Em> { .init() }
/// The `<embed>` element.
@inlinable public var embed: VoidTag<_TagNames.Embed> { .init() }
/// The `<fieldset>` element.
@inlinable public var fieldset: ContainerTag<_TagNames.Fieldset> { .init() }
/// The `<figcaption>` element.
@inlinable public var figcaption: ContainerTag<_TagNames.Figcaption> { .init() }
/// The `<figure>` element.
@inlinable public var figure: ContainerTag<_TagNames.Figure> { .init() }
/// The `<footer>` element.
@inlinable public var footer: ContainerTag<_TagNames.Footer> { .init() }
/// The `<form>` element.
@inlinable public var form: ContainerTag<_TagNames.Form> { .init() }
/// The `<h1>` element.
@inlinable public var h1: ContainerTag<_TagNames.H1> { .init() }
/// The `<h2>` element.
@inlinable public var h2: ContainerTag<_TagNames.H2> { .init() }
/// The `<h3>` element.
@inlinable public var h3: ContainerTag<_TagNames.H3> { .init() }
/// The `<h4>` element.
@inlinable public var h4: ContainerTag<_TagNames.H4> { .init() }
/// The `<h5>` element.
@inlinable public var h5: ContainerTag<_TagNames.H5> { .init() }
/// The `<h6>` element.
@inlinable public var h6: ContainerTag<_TagNames.H6> { .init() }
/// The `<head>` element.
@inlinable public var head: ContainerTag<_TagNames.Head> { .init() }
/// The `<header>` element.
@inlinable public var header: ContainerTag<_TagNames.Header> { .init() }
/// The `<hgroup>` element.
@inlinable public var hgroup: ContainerTag<_TagNames.Hgroup> { .init() }
/// The `<hr>` element.
@inlinable public var hr: VoidTag<_TagNames.Hr> { .init() }
/// The `<html>` element.
@inlinable public var html: ContainerTag<_TagNames.Html> { .init() }
/// The `<i>` element.
@inlinable public var i: ContainerTag<_TagNames.I> { .init() }
/// The `<iframe>` element.
@inlinable public var iframe: ContainerTag<_TagNames.Iframe> { .init() }
/// The `<img>` element.
@inlinable public var img: VoidTag<_TagNames.Img> { .init() }
/// The `<input>` element.
@inlinable public var input: VoidTag<_TagNames.Input> { .init() }
/// The `<ins>` element.
@inlinable public var ins: ContainerTag<_TagNames.Ins> { .init() }
/// The `<kbd>` element.
@inlinable public var kbd: ContainerTag<_TagNames.Kbd> { .init() }
/// The `<label>` element.
@inlinable public var label: ContainerTag<_TagNames.Label> { .init() }
/// The `<legend>` element.
@inlinable public var legend: ContainerTag<_TagNames.Legend> { .init() }
/// The `<li>` element.
@inlinable public var li: ContainerTag<_TagNames.Li> { .init() }
/// The `<link>` element.
@inlinable public var link: VoidTag<_TagNames.Link> { .init() }
/// The `<main>` element.
@inlinable public var main: ContainerTag<_TagNames.Main> { .init() }
/// The `<map>` element.
@inlinable public var map: ContainerTag<_TagNames.Map> { .init() }
/// The `<mark>` element.
@inlinable public var mark: ContainerTag<_TagNames.Mark> { .init() }
/// The `<menu>` element.
@inlinable public var menu: ContainerTag<_TagNames.Menu> { .init() }
/// The `<meta>` element.
@inlinable public var meta: VoidTag<_TagNames.Meta> { .init() }
/// The `<meter>` element.
@inlinable public var meter: ContainerTag<_TagNames.Meter> { .init() }
/// The `<nav>` element.
@inlinable public var nav: ContainerTag<_TagNames.Nav> { .init() }
/// The `<noscript>` element.
@inlinable public var noscript: ContainerTag<_TagNames.Noscript> { .init() }
/// The `<object>` element.
@inlinable public var object: ContainerTag<_TagNames.Object> { .init() }
/// The `<ol>` element.
@inlinable public var ol: ContainerTag<_TagNames.Ol> { .init() }
/// The `<optgroup>` element.
@inlinable public var optgroup: ContainerTag<_TagNames.Optgroup> { .init() }
/// The `<option>` element.
@inlinable public var option: ContainerTag<_TagNames.Option> { .init() }
/// The `<output>` element.
@inlinable public var output: ContainerTag<_TagNames.Output> { .init() }
/// The `<p>` element.
@inlinable public var p: ContainerTag<_TagNames.P> { .init() }
/// The `<picture>` element.
@inlinable public var picture: ContainerTag<_TagNames.Picture> { .init() }
/// The `<pre>` element.
@inlinable public var pre: ContainerTag<_TagNames.Pre> { .init() }
/// The `<progress>` element.
@inlinable public var progress: ContainerTag<_TagNames.Progress> { .init() }
/// The `<q>` element.
@inlinable public var q: ContainerTag<_TagNames.Q> { .init() }
/// The `<rp>` element.
@inlinable public var rp: ContainerTag<_TagNames.Rp> { .init() }
/// The `<rt>` element.
@inlinable public var rt: ContainerTag<_TagNames.Rt> { .init() }
/// The `<ruby>` element.
@inlinable public var ruby: ContainerTag<_TagNames.Ruby> { .init() }
/// The `<s>` element.
@inlinable public var s: ContainerTag<_TagNames.S> { .init() }
/// The `<samp>` element.
@inlinable public var samp: ContainerTag<_TagNames.Samp> { .init() }
/// The `<script>` element.
@inlinable public var script: ContainerTag<_TagNames.Script> { .init() }
/// The `<search>` element.
@inlinable public var search: ContainerTag<_TagNames.Search> { .init() }
/// The `<section>` element.
@inlinable public var section: ContainerTag<_TagNames.Section> { .init() }
/// The `<select>` element.
@inlinable public var select: ContainerTag<_TagNames.Select> { .init() }
/// The `<slot>` element.
@inlinable public var slot: ContainerTag<_TagNames.Slot> { .init() }
/// The `<small>` element.
@inlinable public var small: ContainerTag<_TagNames.Small> { .init() }
/// The `<source>` element.
@inlinable public var source: VoidTag<_TagNames.Source> { .init() }
/// The `<span>` element.
@inlinable public var span: ContainerTag<_TagNames.Span> { .init() }
/// The `<strong>` element.
@inlinable public var strong: ContainerTag<_TagNames.Strong> { .init() }
/// The `<style>` element.
@inlinable public var style: ContainerTag<_TagNames.Style> { .init() }
/// The `<sub>` element.
@inlinable public var sub: ContainerTag<_TagNames.Sub> { .init() }
/// The `<summary>` element.
@inlinable public var summary: ContainerTag<_TagNames.Summary> { .init() }
/// The `<sup>` element.
@inlinable public var sup: ContainerTag<_TagNames.Sup> { .init() }
/// The `<table>` element.
@inlinable public var table: ContainerTag<_TagNames.Table> { .init() }
/// The `<tbody>` element.
@inlinable public var tbody: ContainerTag<_TagNames.Tbody> { .init() }
/// The `<td>` element.
@inlinable public var td: ContainerTag<_TagNames.Td> { .init() }
/// The `<template>` element.
@inlinable public var template: ContainerTag<_TagNames.Template> { .init() }
/// The `<textarea>` element.
@inlinable public var textarea: ContainerTag<_TagNames.Textarea> { .init() }
/// The `<tfoot>` element.
@inlinable public var tfoot: ContainerTag<_TagNames.Tfoot> { .init() }
/// The `<th>` element.
@inlinable public var th: ContainerTag<_TagNames.Th> { .init() }
/// The `<thead>` element.
@inlinable public var thead: ContainerTag<_TagNames.Thead> { .init() }
/// The `<time>` element.
@inlinable public var time: ContainerTag<_TagNames.Time> { .init() }
/// The `<title>` element.
@inlinable public var title: ContainerTag<_TagNames.Title> { .init() }
/// The `<tr>` element.
@inlinable public var tr: ContainerTag<_TagNames.Tr> { .init() }
/// The `<track>` element.
@inlinable public var track: VoidTag<_TagNames.Track> { .init() }
/// The `<u>` element.
@inlinable public var u: ContainerTag<_TagNames.U> { .init() }
/// The `<ul>` element.
@inlinable public var ul: ContainerTag<_TagNames.Ul> { .init() }
/// The `<var>` element.
@inlinable public var `var`: ContainerTag<_TagNames.Var> { .init() }
/// The `<video>` element.
@inlinable public var video: ContainerTag<_TagNames.Video> { .init() }
/// The `<wbr>` element.
@inlinable public var wbr: VoidTag<_TagNames.Wbr> { .init() }

@_documentation(visibility: internal)
public enum _TagNames {
  public enum A: _TagName { public static var name: String { "a" } }
  public enum Abbr: _TagName { public static var name: String { "abbr" } }
  public enum Address: _TagName { public static var name: String { "address" } }
  public enum Area: _TagName { public static var name: String { "area" } }
  public enum Article: _TagName { public static var name: String { "article" } }
  public enum Aside: _TagName { public static var name: String { "aside" } }
  public enum Audio: _TagName { public static var name: String { "audio" } }
  public enum B: _TagName { public static var name: String { "b" } }
  public enum Base: _TagName { public static var name: String { "base" } }
  public enum Bdi: _TagName { public static var name: String { "bdi" } }
  public enum Bdo: _TagName { public static var name: String { "bdo" } }
  public enum Blockquote: _TagName { public static var name: String { "blockquote" } }
  public enum Body: _TagName { public static var name: String { "body" } }
  public enum Br: _TagName { public static var name: String { "br" } }
  public enum Button: _TagName { public static var name: String { "button" } }
  public enum Canvas: _TagName { public static var name: String { "canvas" } }
  public enum Caption: _TagName { public static var name: String { "caption" } }
  public enum Cite: _TagName { public static var name: String { "cite" } }
  public enum Code: _TagName { public static var name: String { "code" } }
  public enum Col: _TagName { public static var name: String { "col" } }
  public enum Colgroup: _TagName { public static var name: String { "colgroup" } }
  public enum Data: _TagName { public static var name: String { "data" } }
  public enum Datalist: _TagName { public static var name: String { "datalist" } }
  public enum Dd: _TagName { public static var name: String { "dd" } }
  public enum Del: _TagName { public static var name: String { "del" } }
  public enum Details: _TagName { public static var name: String { "details" } }
  public enum Dfn: _TagName { public static var name: String { "dfn" } }
  public enum Dialog: _TagName { public static var name: String { "dialog" } }
  public enum Div: _TagName { public static var name: String { "div" } }
  public enum Dl: _TagName { public static var name: String { "dl" } }
  public enum Dt: _TagName { public static var name: String { "dt" } }
  public enum Em: _TagName { public static var name: String { "em" } }
  public enum Embed: _TagName { public static var name: String { "embed" } }
  public enum Fieldset: _TagName { public static var name: String { "fieldset" } }
  public enum Figcaption: _TagName { public static var name: String { "figcaption" } }
  public enum Figure: _TagName { public static var name: String { "figure" } }
  public enum Footer: _TagName { public static var name: String { "footer" } }
  public enum Form: _TagName { public static var name: String { "form" } }
  public enum H1: _TagName { public static var name: String { "h1" } }
  public enum H2: _TagName { public static var name: String { "h2" } }
  public enum H3: _TagName { public static var name: String { "h3" } }
  public enum H4: _TagName { public static var name: String { "h4" } }
  public enum H5: _TagName { public static var name: String { "h5" } }
  public enum H6: _TagName { public static var name: String { "h6" } }
  public enum Head: _TagName { public static var name: String { "head" } }
  public enum Header: _TagName { public static var name: String { "header" } }
  public enum Hgroup: _TagName { public static var name: String { "hgroup" } }
  public enum Hr: _TagName { public static var name: String { "hr" } }
  public enum Html: _TagName { public static var name: String { "html" } }
  public enum I: _TagName { public static var name: String { "i" } }
  public enum Iframe: _TagName { public static var name: String { "iframe" } }
  public enum Img: _TagName { public static var name: String { "img" } }
  public enum Input: _TagName { public static var name: String { "input" } }
  public enum Ins: _TagName { public static var name: String { "ins" } }
  public enum Kbd: _TagName { public static var name: String { "kbd" } }
  public enum Label: _TagName { public static var name: String { "label" } }
  public enum Legend: _TagName { public static var name: String { "legend" } }
  public enum Li: _TagName { public static var name: String { "li" } }
  public enum Link: _TagName { public static var name: String { "link" } }
  public enum Main: _TagName { public static var name: String { "main" } }
  public enum Map: _TagName { public static var name: String { "map" } }
  public enum Mark: _TagName { public static var name: String { "mark" } }
  public enum Menu: _TagName { public static var name: String { "menu" } }
  public enum Meta: _TagName { public static var name: String { "meta" } }
  public enum Meter: _TagName { public static var name: String { "meter" } }
  public enum Nav: _TagName { public static var name: String { "nav" } }
  public enum Noscript: _TagName { public static var name: String { "noscript" } }
  public enum Object: _TagName { public static var name: String { "object" } }
  public enum Ol: _TagName { public static var name: String { "ol" } }
  public enum Optgroup: _TagName { public static var name: String { "optgroup" } }
  public enum Option: _TagName { public static var name: String { "option" } }
  public enum Output: _TagName { public static var name: String { "output" } }
  public enum P: _TagName { public static var name: String { "p" } }
  public enum Picture: _TagName { public static var name: String { "picture" } }
  public enum Pre: _TagName { public static var name: String { "pre" } }
  public enum Progress: _TagName { public static var name: String { "progress" } }
  public enum Q: _TagName { public static var name: String { "q" } }
  public enum Rp: _TagName { public static var name: String { "rp" } }
  public enum Rt: _TagName { public static var name: String { "rt" } }
  public enum Ruby: _TagName { public static var name: String { "ruby" } }
  public enum S: _TagName { public static var name: String { "s" } }
  public enum Samp: _TagName { public static var name: String { "samp" } }
  public enum Script: _TagName { public static var name: String { "script" } }
  public enum Search: _TagName { public static var name: String { "search" } }
  public enum Section: _TagName { public static var name: String { "section" } }
  public enum Select: _TagName { public static var name: String { "select" } }
  public enum Slot: _TagName { public static var name: String { "slot" } }
  public enum Small: _TagName { public static var name: String { "small" } }
  public enum Source: _TagName { public static var name: String { "source" } }
  public enum Span: _TagName { public static var name: String { "span" } }
  public enum Strong: _TagName { public static var name: String { "strong" } }
  public enum Style: _TagName { public static var name: String { "style" } }
  public enum Sub: _TagName { public static var name: String { "sub" } }
  public enum Summary: _TagName { public static var name: String { "summary" } }
  public enum Sup: _TagName { public static var name: String { "sup" } }
  public enum Table: _TagName { public static var name: String { "table" } }
  public enum Tbody: _TagName { public static var name: String { "tbody" } }
  public enum Td: _TagName { public static var name: String { "td" } }
  public enum Template: _TagName { public static var name: String { "template" } }
  public enum Textarea: _TagName { public static var name: String { "textarea" } }
  public enum Tfoot: _TagName { public static var name: String { "tfoot" } }
  public enum Th: _TagName { public static var name: String { "th" } }
  public enum Thead: _TagName { public static var name: String { "thead" } }
  public enum Time: _TagName { public static var name: String { "time" } }
  public enum Title: _TagName { public static var name: String { "title" } }
  public enum Tr: _TagName { public static var name: String { "tr" } }
  public enum Track: _TagName { public static var name: String { "track" } }
  public enum U: _TagName { public static var name: String { "u" } }
  public enum Ul: _TagName { public static var name: String { "ul" } }
  public enum Var: _TagName { public static var name: String { "var" } }
  public enum Video: _TagName { public static var name: String { "video" } }
  public enum Wbr: _TagName { public static var name: String { "wbr" } }
}
