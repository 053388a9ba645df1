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
  public enum A: _TagName { @inlinable public static var name: StaticString { "a" } }
  public enum Abbr: _TagName { @inlinable public static var name: StaticString { "abbr" } }
  public enum Address: _TagName { @inlinable public static var name: StaticString { "address" } }
  public enum Area: _VoidTagName { @inlinable public static var name: StaticString { "area" } }
  public enum Article: _TagName { @inlinable public static var name: StaticString { "article" } }
  public enum Aside: _TagName { @inlinable public static var name: StaticString { "aside" } }
  public enum Audio: _TagName { @inlinable public static var name: StaticString { "audio" } }
  public enum B: _TagName { @inlinable public static var name: StaticString { "b" } }
  public enum Base: _VoidTagName { @inlinable public static var name: StaticString { "base" } }
  public enum Bdi: _TagName { @inlinable public static var name: StaticString { "bdi" } }
  public enum Bdo: _TagName { @inlinable public static var name: StaticString { "bdo" } }
  public enum Blockquote: _TagName {
    @inlinable public static var name: StaticString { "blockquote" }
  }
  public enum Body: _SpecialTagName { @inlinable public static var name: StaticString { "body" } }
  public enum Br: _VoidTagName { @inlinable public static var name: StaticString { "br" } }
  public enum Button: _TagName { @inlinable public static var name: StaticString { "button" } }
  public enum Canvas: _TagName { @inlinable public static var name: StaticString { "canvas" } }
  public enum Caption: _TagName { @inlinable public static var name: StaticString { "caption" } }
  public enum Cite: _TagName { @inlinable public static var name: StaticString { "cite" } }
  public enum Code: _TagName { @inlinable public static var name: StaticString { "code" } }
  public enum Col: _VoidTagName { @inlinable public static var name: StaticString { "col" } }
  public enum Colgroup: _TagName { @inlinable public static var name: StaticString { "colgroup" } }
  public enum Data: _TagName { @inlinable public static var name: StaticString { "data" } }
  public enum Datalist: _TagName { @inlinable public static var name: StaticString { "datalist" } }
  public enum Dd: _TagName { @inlinable public static var name: StaticString { "dd" } }
  public enum Del: _TagName { @inlinable public static var name: StaticString { "del" } }
  public enum Details: _TagName { @inlinable public static var name: StaticString { "details" } }
  public enum Dfn: _TagName { @inlinable public static var name: StaticString { "dfn" } }
  public enum Dialog: _TagName { @inlinable public static var name: StaticString { "dialog" } }
  public enum Div: _TagName { @inlinable public static var name: StaticString { "div" } }
  public enum Dl: _TagName { @inlinable public static var name: StaticString { "dl" } }
  public enum Dt: _TagName { @inlinable public static var name: StaticString { "dt" } }
  public enum Em: _TagName { @inlinable public static var name: StaticString { "em" } }
  public enum Embed: _VoidTagName { @inlinable public static var name: StaticString { "embed" } }
  public enum Fieldset: _TagName { @inlinable public static var name: StaticString { "fieldset" } }
  public enum Figcaption: _TagName {
    @inlinable public static var name: StaticString { "figcaption" }
  }
  public enum Figure: _TagName { @inlinable public static var name: StaticString { "figure" } }
  public enum Footer: _TagName { @inlinable public static var name: StaticString { "footer" } }
  public enum Form: _TagName { @inlinable public static var name: StaticString { "form" } }
  public enum H1: _TagName { @inlinable public static var name: StaticString { "h1" } }
  public enum H2: _TagName { @inlinable public static var name: StaticString { "h2" } }
  public enum H3: _TagName { @inlinable public static var name: StaticString { "h3" } }
  public enum H4: _TagName { @inlinable public static var name: StaticString { "h4" } }
  public enum H5: _TagName { @inlinable public static var name: StaticString { "h5" } }
  public enum H6: _TagName { @inlinable public static var name: StaticString { "h6" } }
  public enum Head: _SpecialTagName { @inlinable public static var name: StaticString { "head" } }
  public enum Header: _TagName { @inlinable public static var name: StaticString { "header" } }
  public enum Hgroup: _TagName { @inlinable public static var name: StaticString { "hgroup" } }
  public enum Hr: _VoidTagName { @inlinable public static var name: StaticString { "hr" } }
  public enum Html: _SpecialTagName { @inlinable public static var name: StaticString { "html" } }
  public enum I: _TagName { @inlinable public static var name: StaticString { "i" } }
  public enum Iframe: _SpecialTagName {
    @inlinable public static var name: StaticString { "iframe" }
  }
  public enum Img: _VoidTagName { @inlinable public static var name: StaticString { "img" } }
  public enum Input: _VoidTagName { @inlinable public static var name: StaticString { "input" } }
  public enum Ins: _TagName { @inlinable public static var name: StaticString { "ins" } }
  public enum Kbd: _TagName { @inlinable public static var name: StaticString { "kbd" } }
  public enum Label: _TagName { @inlinable public static var name: StaticString { "label" } }
  public enum Legend: _TagName { @inlinable public static var name: StaticString { "legend" } }
  public enum Li: _TagName { @inlinable public static var name: StaticString { "li" } }
  public enum Link: _VoidTagName { @inlinable public static var name: StaticString { "link" } }
  public enum Main: _TagName { @inlinable public static var name: StaticString { "main" } }
  public enum Map: _TagName { @inlinable public static var name: StaticString { "map" } }
  public enum Mark: _TagName { @inlinable public static var name: StaticString { "mark" } }
  public enum Menu: _TagName { @inlinable public static var name: StaticString { "menu" } }
  public enum Meta: _VoidTagName { @inlinable public static var name: StaticString { "meta" } }
  public enum Meter: _TagName { @inlinable public static var name: StaticString { "meter" } }
  public enum Nav: _TagName { @inlinable public static var name: StaticString { "nav" } }
  public enum Noscript: _TagName { @inlinable public static var name: StaticString { "noscript" } }
  public enum Object: _TagName { @inlinable public static var name: StaticString { "object" } }
  public enum Ol: _TagName { @inlinable public static var name: StaticString { "ol" } }
  public enum Optgroup: _TagName { @inlinable public static var name: StaticString { "optgroup" } }
  public enum Option: _TagName { @inlinable public static var name: StaticString { "option" } }
  public enum Output: _TagName { @inlinable public static var name: StaticString { "output" } }
  public enum P: _TagName { @inlinable public static var name: StaticString { "p" } }
  public enum Picture: _TagName { @inlinable public static var name: StaticString { "picture" } }
  public enum Pre: _SpecialTagName { @inlinable public static var name: StaticString { "pre" } }
  public enum Progress: _TagName { @inlinable public static var name: StaticString { "progress" } }
  public enum Q: _TagName { @inlinable public static var name: StaticString { "q" } }
  public enum Rp: _TagName { @inlinable public static var name: StaticString { "rp" } }
  public enum Rt: _TagName { @inlinable public static var name: StaticString { "rt" } }
  public enum Ruby: _TagName { @inlinable public static var name: StaticString { "ruby" } }
  public enum S: _TagName { @inlinable public static var name: StaticString { "s" } }
  public enum Samp: _TagName { @inlinable public static var name: StaticString { "samp" } }
  public enum Script: _SpecialTagName {
    @inlinable public static var name: StaticString { "script" }
  }
  public enum Search: _TagName { @inlinable public static var name: StaticString { "search" } }
  public enum Section: _TagName { @inlinable public static var name: StaticString { "section" } }
  public enum Select: _SpecialTagName {
    @inlinable public static var name: StaticString { "select" }
  }
  public enum Slot: _TagName { @inlinable public static var name: StaticString { "slot" } }
  public enum Small: _TagName { @inlinable public static var name: StaticString { "small" } }
  public enum Source: _VoidTagName { @inlinable public static var name: StaticString { "source" } }
  public enum Span: _TagName { @inlinable public static var name: StaticString { "span" } }
  public enum Strong: _TagName { @inlinable public static var name: StaticString { "strong" } }
  public enum Style: _SpecialTagName { @inlinable public static var name: StaticString { "style" } }
  public enum Sub: _TagName { @inlinable public static var name: StaticString { "sub" } }
  public enum Summary: _TagName { @inlinable public static var name: StaticString { "summary" } }
  public enum Sup: _TagName { @inlinable public static var name: StaticString { "sup" } }
  public enum Table: _TagName { @inlinable public static var name: StaticString { "table" } }
  public enum Tbody: _TagName { @inlinable public static var name: StaticString { "tbody" } }
  public enum Td: _TagName { @inlinable public static var name: StaticString { "td" } }
  public enum Template: _TagName { @inlinable public static var name: StaticString { "template" } }
  public enum Textarea: _SpecialTagName {
    @inlinable public static var name: StaticString { "textarea" }
  }
  public enum Tfoot: _TagName { @inlinable public static var name: StaticString { "tfoot" } }
  public enum Th: _TagName { @inlinable public static var name: StaticString { "th" } }
  public enum Thead: _TagName { @inlinable public static var name: StaticString { "thead" } }
  public enum Time: _TagName { @inlinable public static var name: StaticString { "time" } }
  public enum Title: _SpecialTagName { @inlinable public static var name: StaticString { "title" } }
  public enum Tr: _TagName { @inlinable public static var name: StaticString { "tr" } }
  public enum Track: _VoidTagName { @inlinable public static var name: StaticString { "track" } }
  public enum U: _TagName { @inlinable public static var name: StaticString { "u" } }
  public enum Ul: _TagName { @inlinable public static var name: StaticString { "ul" } }
  public enum Var: _TagName { @inlinable public static var name: StaticString { "var" } }
  public enum Video: _TagName { @inlinable public static var name: StaticString { "video" } }
  public enum Wbr: _VoidTagName { @inlinable public static var name: StaticString { "wbr" } }
}
