// A renderer needs the standard components beside the kit.

@_exported import Tokamak
