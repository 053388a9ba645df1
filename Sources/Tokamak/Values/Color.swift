/// A colour, with channels from 0 to 1.
public struct Color: Equatable, ExpressibleByIntegerLiteral, Sendable {
  /// What the channels mean.
  public enum Space: Sendable {
    case sRGB, displayP3
  }

  /// The red channel.
  public let red: Double
  /// The green channel.
  public let green: Double
  /// The blue channel.
  public let blue: Double
  /// The opacity.
  public let alpha: Double
  /// The colour space of the channels.
  public let space: Space

  /// Opaque white.
  public static let white: Color = 0xFFFFFF
  /// Opaque black.
  public static let black: Color = 0x000000
  /// Opaque red.
  public static let red: Color = 0xFF0000
  /// Opaque green.
  public static let green: Color = 0x00FF00
  /// Opaque blue.
  public static let blue: Color = 0x0000FF

  /// Creates a colour from its channels.
  public init(red: Double, green: Double, blue: Double, alpha: Double, space: Space = .sRGB) {
    self.red = red
    self.green = green
    self.blue = blue
    self.alpha = alpha
    self.space = space
  }

  /// Creates an opaque sRGB colour from `0xRRGGBB`.
  public init(integerLiteral value: UInt32) {
    func channel(at shift: UInt32) -> Double { Double((value >> shift) & 0xFF) / 255 }
    self.init(red: channel(at: 16), green: channel(at: 8), blue: channel(at: 0), alpha: 1)
  }

  /// Creates an opaque sRGB colour from six hexadecimal digits, ignoring any `#`.
  public init?(hex: String) {
    let digits: String = hex.filter { $0 != "#" }
    // The integer parser alone would accept a sign.
    guard digits.utf8.count == 6, digits.allSatisfy(\.isHexDigit),
      let value: UInt32 = UInt32(digits, radix: 16)
    else { return nil }
    self.init(integerLiteral: value)
  }
}
