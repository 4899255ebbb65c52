"""Workbooks as Excel would save them."""

from io import BytesIO
from zipfile import ZipFile

from openpyxl import Workbook

PLAIN = b"application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"
WITH_MACROS = b"application/vnd.ms-excel.sheet.macroEnabled.main+xml"


def workbook(sheets, *, with_macros=False):
    """A cell can be given as its value and its number format."""
    book, output = Workbook(), BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for number, row in enumerate(rows, 1):
            for column, given in enumerate(row, 1):
                value, *number_format = given if isinstance(given, tuple) else [given]
                cell = sheet.cell(number, column, value)
                cell.number_format = "".join(number_format) or cell.number_format
    book.save(output)
    return as_xlsm(output) if with_macros else output.getvalue()


def as_xlsm(plain):
    output = BytesIO()
    with ZipFile(plain) as old, ZipFile(output, "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(PLAIN, WITH_MACROS))
        new.writestr("xl/vbaProject.bin", b"never run")
    return output.getvalue()
