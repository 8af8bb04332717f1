"""From what was typed on a command line to the cases that it means."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from arkham.catalog.names import did_you_mean
from arkham.testing.cases.document import CaseError, Document, plain_key, read_documents

SUFFIXES = (".yaml", ".yml")
_PICK = "::"


def title_of(document: Document) -> str:
    """Even a case with a mistake in it has something to be called."""
    entries = document.data.items() if isinstance(document.data, dict) else ()
    title = next((value for key, value in entries if plain_key(key) == "title"), "")
    return " ".join(title.split()) if title and isinstance(title, str) else f"the case at line {document.line}"


def find_cases(sources: Iterable[str | Path]) -> Iterator[Document | CaseError]:
    """The cases in files and folders, or why a file gave none. `FILE::WORDS` picks by title, `FILE::N` by line."""
    for source in sources:
        name, _, wanted = (str(source), "", "") if _exists(Path(source)) else str(source).partition(_PICK)
        files = _files_in(Path(name)) if _exists(Path(name)) and Path(name).is_dir() else [Path(name)]
        if not files:
            yield CaseError(f"holds no file that ends in {' or '.join(SUFFIXES)}.", Path(name))
        for path in files:
            try:
                yield from _picked(read_documents(path), wanted)
            except CaseError as error:
                yield error


def find_case(source: str | Path) -> Document:
    found = find_all(source)
    if len(found) > 1:
        example = f"{found[0].path}{_PICK}{found[0].line}"
        raise CaseError(f"holds {len(found)} cases. Pick one by its line or title, as in {example}.", Path(source))
    return found[0]


def find_all(source: str | Path) -> list[Document]:
    documents = []
    for found in find_cases([source]):
        if isinstance(found, CaseError):
            raise found
        documents.append(found)
    return documents


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # A name that is too long, for one; reading it then says so.
        return False


def _files_in(folder: Path) -> list[Path]:
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in SUFFIXES
        and path.is_file()
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )


def _picked(documents: list[Document], wanted: str) -> list[Document]:
    if not wanted:
        return documents
    if wanted.isdecimal() and len(wanted) < 8:
        return [document for document in documents if document.line <= int(wanted)][-1:] or documents[:1]
    titles = [title_of(document).casefold() for document in documents]
    found = [document for document, title in zip(documents, titles, strict=True) if wanted.casefold() == title]
    found = found or [document for document, title in zip(documents, titles, strict=True) if wanted.casefold() in title]
    if not found:
        suggestion = did_you_mean(wanted, map(title_of, documents))
        raise CaseError(f"no case has {wanted!r} in its title.{suggestion}", documents[0].path)
    return found
