"""Lists what the styles and scripts use that Firefox 99 or Safari 15 lacks.

It takes the path of MDN's compatibility data, and the folder to check. Features are found by name,
so a method counts as missing only if no object in those browsers has one of that name.
"""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

FLOOR = {"firefox": 99, "safari": 15, "safari_ios": 15}
PROVIDED_FOR = {
    "floor.css stands in for it": "container container-type @container cq :has",
    "a page only looks plainer without it": (
        ":focus-visible accent-color forced-color-adjust print-color-adjust resize "
        "overflow-wrap:anywhere cursor:default cursor:pointer cursor:progress"
    ),
    "the script asks for it first": "wakeLock",
    "the script copies the link if it throws": "share",
    "it is a name of our own": "ms node notify pad when",
}

Node = dict[str, Any]


def main(data_file: str, folder: str) -> int:
    data = json.loads(Path(data_file).read_bytes())
    allowed = set(" ".join(PROVIDED_FOR.values()).split())
    faults = sorted(
        f"{path}: {name}"
        for pattern, lacking in (("*.css", _lacking_in_styles), ("*.js", _lacking_in_scripts))
        for path in Path(folder).rglob(pattern)
        for name in set(lacking(_code_of(path), data)) - allowed
    )
    print(*faults, sep="\n")
    return bool(faults)


def _code_of(path: Path) -> str:
    """Without comments, and without the rules that test for a feature before they use it."""
    return re.sub(r"(?ms)/\*.*?\*/|(^|\s)//[^\n]*|^@supports .*?^}", "", path.read_text("utf-8"))


def _lacking_in_styles(code: str, data: Node) -> Iterator[str]:
    css = data["css"]
    for name, value in re.findall(r"(?m)^\s*([a-z-]+):\s([^;{]+);", code):
        feature = css["properties"].get(name, {})
        if _is_lacking(feature) and f"-webkit-{name}:" not in code:
            yield name
        else:
            words = re.findall(r"[a-z-]+", value)
            yield from (f"{name}:{each}" for each in words if _is_lacking(feature.get(each, {})))
    types = _by_name(css["types"])
    yield from (f"{each}()" for each in re.findall(r"([a-z-]+)\(", code) if _all_lack(types[each]))
    for sign, group in ((":", "selectors"), ("@", "at-rules")):
        names = re.findall(f"{sign}([a-z-]+)", code)
        yield from (sign + each for each in names if _is_lacking(css[group].get(each, {})))
    # The data lists these units in families, and not by name.
    yield from re.findall(r"\d(cq|[sld]v(?=[whib]|m)|r?lh\b)", code)


def _lacking_in_scripts(code: str, data: Node) -> Iterator[str]:
    objects = data["api"] | data["javascript"]["builtins"]
    members = _by_name(objects)
    for owner, name in re.findall(r"\b([A-Z]\w+)\.(\w+)", code):
        features = objects.get(owner, {})
        if _is_lacking(features.get(f"{name}_static") or features.get(name, {})):
            yield f"{owner}.{name}"
    names = re.findall(r"(?<=\.)\w+|(?<=new )\w+|\b\w+(?=\()", code)
    own = re.findall(r"(?:function|const|let) (\w+)", code)
    yield from (each for each in names if each not in own and _all_lack(members[each]))


def _by_name(tree: Node) -> defaultdict[str, list[Node]]:
    found = defaultdict(list)
    for name, feature in tree.items():
        found[name].append(feature)
        for part, inner in feature.items():
            found[part.removesuffix("_static")].append(inner)
    return found


def _all_lack(features: list[Node]) -> bool:
    return bool(features) and all(map(_is_lacking, features))


def _is_lacking(feature: Node) -> bool:
    support = feature.get("__compat", {}).get("support")
    return bool(support) and not all(_has(support[name], FLOOR[name]) for name in FLOOR)


def _has(history: Node | list[Node], version: int) -> bool:
    return any(
        _version(each["version_added"]) <= version < _version(each.get("version_removed"))
        for each in (history if isinstance(history, list) else [history])
        if not each.keys() & {"flags", "prefix", "alternative_name"}
    )


def _version(text: object) -> float:
    match = re.search(r"\d+(\.\d+)?", str(text))
    return float(match[0] if match else "inf")


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
