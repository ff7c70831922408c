// swift-tools-version: 6.2

import PackageDescription

let package: Package = Package(
  name: "Inkling",
  platforms: [.iOS(.v17), .macOS(.v14), .macCatalyst(.v17), .tvOS(.v17), .visionOS(.v1)],
  products: [
    .library(name: "Inkling", targets: ["Inkling"]),
    .executable(name: "inkling", targets: ["InklingMain"]),
    .executable(name: "inkling-bench", targets: ["InklingBench"]),
  ],
  targets: [
    // System libraries
    .systemLibrary(
      name: "InklingSystemSQLite", path: "CModules/InklingSystemSQLite",
      providers: [.apt(["libsqlite3-dev"])]),
    .target(
      name: "InklingSQLiteShim", dependencies: ["InklingSystemSQLite"],
      path: "CModules/InklingSQLiteShim"),
    .systemLibrary(
      name: "InklingSystemICU", path: "CModules/InklingSystemICU", providers: [.apt(["libicu-dev"])]
    ),
    .target(
      name: "InklingICUShim",
      dependencies: [.target(name: "InklingSystemICU", condition: .when(platforms: [.linux]))],
      path: "CModules/InklingICUShim",
      // Swift never imports the ICU module, so its libraries are not linked by themselves.
      linkerSettings: ["icuuc", "icui18n"].map { .linkedLibrary($0, .when(platforms: [.linux])) }),
    .systemLibrary(
      name: "InklingSystemZlib", path: "CModules/InklingSystemZlib",
      providers: [.apt(["zlib1g-dev"])]),
    .target(
      name: "InklingZlibShim", dependencies: ["InklingSystemZlib"],
      path: "CModules/InklingZlibShim", linkerSettings: [.linkedLibrary("z")]),

    // The library
    .target(name: "InklingBits", path: "CModules/InklingBits"),
    .target(
      name: "InklingText",
      dependencies: [.target(name: "InklingICUShim", condition: .when(platforms: [.linux]))]),
    .target(name: "InklingSQLite", dependencies: ["InklingSQLiteShim"]),
    .target(
      name: "Inkling",
      dependencies: ["InklingBits", "InklingText", "InklingSQLite", "InklingZlibShim"],
      resources: [.copy("PrivacyInfo.xcprivacy")]),

    // The tools
    .target(
      name: "InklingSample", path: "CModules/InklingSample", exclude: ["README.md", "towns.jsonl"]),
    .target(
      name: "InklingImport", dependencies: ["Inkling", "InklingSample", "InklingText"],
      linkerSettings: [.linkedLibrary("iconv", .when(platforms: [.macOS, .iOS]))]),
    .target(
      name: "InklingCLI",
      dependencies: ["Inkling", "InklingImport", "InklingREPL", "InklingSQLite", "InklingTerminal"]),
    .executableTarget(name: "InklingMain", dependencies: ["InklingCLI"]),
    .target(name: "InklingTerminal"),
    .target(name: "InklingREPL", dependencies: ["Inkling", "InklingTerminal"]),

    // The benchmark
    .executableTarget(
      name: "InklingBench", dependencies: ["Inkling", "InklingImport", "InklingText"],
      path: "Benchmarks/InklingBench"),
    .executableTarget(
      name: "InklingCostProbe", dependencies: ["Inkling"], path: "Benchmarks/InklingCostProbe"),

    // The example app
    .target(
      name: "InklingOrganizerExample", dependencies: ["Inkling"], path: "Examples/Organizer",
      exclude: ["README.md"]),

    // Tests
    .testTarget(
      name: "InklingCLITests", dependencies: ["InklingCLI", "InklingMain", "InklingSQLite"]),
    .target(
      name: "InklingTestDisk", dependencies: ["InklingSQLiteShim"], path: "Tests/InklingTestDisk"),
    .executableTarget(
      name: "InklingTestProcess", dependencies: ["Inkling", "InklingSQLite", "InklingTestDisk"],
      path: "Tests/InklingTestProcess"),
    .executableTarget(
      name: "InklingReadmeExample", dependencies: ["Inkling"], path: "Tests/InklingReadmeExample"),
    .testTarget(name: "InklingImportTests", dependencies: ["InklingImport"]),
    .testTarget(
      name: "InklingTests",
      dependencies: [
        "Inkling", "InklingOrganizerExample", "InklingReadmeExample", "InklingTestProcess",
      ],
      exclude: [
        "Fixtures", "Matching/matching-cases.jsonl", "Matching/meaning-cases.jsonl",
        "Matching/ranking-cases.jsonl",
      ]),
    .testTarget(name: "InklingTerminalTests", dependencies: ["InklingTerminal"]),
    .testTarget(name: "InklingREPLTests", dependencies: ["InklingREPL"]),
  ],
  swiftLanguageModes: [.v6]
)
