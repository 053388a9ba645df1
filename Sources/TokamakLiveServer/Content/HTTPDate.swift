#if LiveServer
  import Foundation

  /// Dates in headers, as seconds since 1970.
  enum HTTPDate {
    /// The form to send, and the two obsolete ones that a recipient must still accept.
    private static let forms: [DateFormatter] = [
      "EEE, dd MMM yyyy HH:mm:ss 'GMT'", "EEEE, dd-MMM-yy HH:mm:ss 'GMT'",
      "EEE MMM d HH:mm:ss yyyy",
    ].map { pattern in
      let form: DateFormatter = DateFormatter()
      (form.locale, form.timeZone) = (Locale(identifier: "en_US_POSIX"), .gmt)
      form.dateFormat = pattern
      form.twoDigitStartDate = Date(timeIntervalSinceNow: -50 * 365.25 * 86_400)
      return form
    }

    static func text(for seconds: Int) -> String {
      forms[0].string(from: Date(timeIntervalSince1970: Double(seconds)))
    }

    static func seconds(in text: String) -> Int? {
      // The third form pads the day with a space.
      let text: String = text.replacing("  ", with: " ")
      for form in forms {
        // A formatter accepts more than its pattern says, which writing the date again rules out.
        if let date = form.date(from: text), form.string(from: date) == text {
          return Int(date.timeIntervalSince1970)
        }
      }
      return nil
    }
  }
#endif
