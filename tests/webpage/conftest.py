import pytest

from voidnb.jupyter.command import main


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    main(["site", str(folder)])
    return folder
