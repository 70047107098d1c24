"""Reading what a page carries."""

import gzip
import json
import re
from base64 import b64decode

from voidnb.files.void import loads


def setup_of(page):
    text = page if isinstance(page, str) else page.read_text("utf-8")
    return json.loads(re.search(r'<script id="setup" type="application/json">(.*?)</script>', text)[1])


def library_of(page):
    address = setup_of(page)["parts"]["library"]
    is_inline = address.startswith("data:")
    packed = b64decode(address.partition(",")[2]) if is_inline else (page.parent / address).read_bytes()
    return json.loads(gzip.decompress(packed))


def scenario_of(page):
    return b64decode(setup_of(page)["plan"]["scenario"]).decode()


def battle_of(page):
    return loads(scenario_of(page))
