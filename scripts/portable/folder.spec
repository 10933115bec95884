# PyInstaller runs this file, with its own classes and paths defined.
import shutil
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

root = Path(SPECPATH).parents[1]
sys.path.insert(0, str(root))
from scripts.portable.contents import UNUSED_MODULES, is_needed
from scripts.portable.icon import draw_icon
from scripts.portable.notices import notices

WITH_DATA = "chardet", "latex2mathml", "ziafont", "ziamath"
found = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    pathex=[str(root)],
    # Panels are found by their files, and chardet's parts are compiled.
    hiddenimports=collect_submodules("playground") + collect_submodules("chardet"),
    datas=[
        (str(root / "resources"), "playground/resources"),
        *copy_metadata("prml-playground"),
        *(file for name in WITH_DATA for file in collect_data_files(name)),
    ],
    excludes=UNUSED_MODULES,
)
files = [entry for entry in found.binaries + found.datas if is_needed(*entry[:2])]
modules, icon = PYZ(found.pure), draw_icon(Path(workpath))
programs = [
    EXE(modules, found.scripts, exclude_binaries=True, name=name, console=has_console, icon=icon)
    for name, has_console in (("PRML Playground", False), ("prml-playground", True))
]
text = notices([source for _, source, _ in files + found.pure])
written = Path(workpath, "THIRD-PARTY-NOTICES.txt")
written.write_text(text, "utf-8")
folder = COLLECT(*programs, files, name="prml-playground")
shutil.copy(written, folder.name)
if sys.platform == "darwin":
    # An alternate takes files that are dropped on its icon, but does not become their usual program.
    documents = {
        "CFBundleTypeName": "Table, scene or lesson",
        "CFBundleTypeRole": "Editor",
        "LSHandlerRank": "Alternate",
        "LSItemContentTypes": ["public.data"],
    }
    BUNDLE(
        folder,
        [(written.name, str(written), "DATA")],
        name="PRML Playground.app",
        icon=icon,
        info_plist={
            "CFBundleDocumentTypes": [documents],
            "CFBundleExecutable": "PRML Playground",
            "LSBackgroundOnly": False,
        },
    )
