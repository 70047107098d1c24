import subprocess
import sys

import pytest

LAYERS = ["rules", "battle", "analysis", "files", "plots", "widgets", "jupyter"]
IMPORT_ALL = """
import importlib, pkgutil, sys
layer = importlib.import_module(sys.argv[1])
for module in pkgutil.walk_packages(layer.__path__, layer.__name__ + "."):
    importlib.import_module(module.name)
print(*{name.split(".")[1] for name in sys.modules if name.startswith("voidnb.")})
"""


@pytest.mark.parametrize("layer", LAYERS[1:-2])
def test_importing_a_layer_opens_no_door_to_a_later_one(layer):
    run = subprocess.run(
        [sys.executable, "-c", IMPORT_ALL, f"voidnb.{layer}"], capture_output=True, text=True
    )
    assert layer in run.stdout, run.stderr
    assert set(run.stdout.split()).isdisjoint(LAYERS[LAYERS.index(layer) + 1 :])
