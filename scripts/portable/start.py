"""What both programs in the folder run. Only the one for the command line has a console."""

import sys
from pathlib import Path

from playground import cli
from playground.cli import launcher

raise SystemExit((cli if Path(sys.executable).stem == "prml-playground" else launcher).main())
