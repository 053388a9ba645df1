/// The markup and the scripts with which a stream changes what it has already sent.
///
/// They use no `innerHTML` and no `eval`, and each script removes itself. An element's name or id
/// can hide a member of `document` or of a form, so they reach those through prototypes and ranges.
enum StreamScript {
  static var impliedSectionStart: StaticString { "<tbody data-tk-implied>" }
  static var impliedColumnsStart: StaticString { "<colgroup data-tk-implied>" }

  /// The ends of content that may be replaced. A `template` can stand anywhere, also in a table.
  static func anchor(_ end: String, of id: Int) -> String {
    "<template data-tk id=\"tk-\(end)-\(id)\"></template>"
  }

  /// Defines `$tk`, once.
  static let library: String = compact(
    """
    window.$tk = (() => {
      const own = (name) => Reflect.get(Document.prototype, name, document);
      const all = (selector) => [...own('querySelectorAll').call(document, selector)];
      const one = (selector) => own('querySelector').call(document, selector);
      const takeTemplates = (count) => {
        const script = own('currentScript'), contents = [];
        while (count--) {
          contents.unshift(script.previousElementSibling.content);
          script.previousElementSibling.remove();
        }
        script.remove();
        return contents;
      };
      const correctHead = (head, removed, added) => {
        const old = [];
        for (const element of removed.children) {
          const found = [...head.children].find((it) => it.isEqualNode(element) && !old.includes(it));
          if (found) old.push(found);
        }
        const kept = [...added.children].map((it) => old.find((other) => other.isEqualNode(it)) ?? it);
        for (const element of old) if (!kept.includes(element)) element.remove();
        let next = head.querySelector('style[data-tk-rules]');
        for (const element of kept.reverse()) {
          if (element.parentNode !== head || element.nextSibling !== next) head.insertBefore(element, next);
          next = element;
        }
      };
      const mergeImplied = (group) => {
        const staysInside = group.localName === 'tbody' ? 'script,style,template,input' : 'template';
        group.removeAttribute('data-tk-implied');
        for (let next; (next = group.nextSibling); ) {
          if (!next.matches || next.matches(staysInside)) group.append(next);
          else if (next.matches(group.localName + '[data-tk-implied]')) {
            group.append(...next.childNodes);
            next.remove();
          } else break;
        }
      };
      return {
        put(id, wrappers) {
          let [content] = takeTemplates(1);
          const range = new Range(), start = one('template#tk-from-' + id), end = one('template#tk-to-' + id);
          if (!start || !end) return;
          while (wrappers--) {
            range.selectNodeContents(content.firstChild);
            content = range.extractContents();
          }
          range.setStartBefore(start);
          range.setEndAfter(end);
          range.deleteContents();
          range.insertNode(content);
        },
        move(position) {
          const script = own('currentScript'), head = own('head');
          head.insertBefore(script.previousElementSibling, head.children[position] ?? null);
          script.remove();
        },
        end(correctsHead) {
          const head = own('head'), templates = takeTemplates(correctsHead ? 2 : 0);
          for (const anchor of all('template[data-tk]')) anchor.remove();
          for (const group of all('[data-tk-implied]')) if (group.isConnected) mergeImplied(group);
          const styles = all('style[data-tk-rules]');
          if (styles.length) {
            const rules = new Set(styles.flatMap((it) => it.textContent.split('\\n')));
            styles[0].textContent = [...rules].sort().join('\\n');
            if (styles[0].parentNode !== head) head.append(styles[0]);
            for (const style of styles.slice(1)) style.remove();
          }
          if (correctsHead) correctHead(head, ...templates);
          own('body').normalize();
        },
      };
    })();
    """)

  private static func compact(_ script: String) -> String {
    script.split(separator: "\n").map { $0.drop { $0 == " " } }.joined()
  }
}
