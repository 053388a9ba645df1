// Components written for the 2019 API use `Date` and `Timer` while importing only this module.
@_exported import Foundation
@_exported import TokamakCore
