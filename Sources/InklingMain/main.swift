import Foundation
import InklingCLI

exit(await CommandLineTool.main())
