"""Make the ready PDFs in paper/ again: python docs/renew_pdfs.py"""

from pathlib import Path

from xrsoccer_paper.static_site.ready_pdfs import ready_pdfs

ROOT = Path(__file__).parent.parent

if __name__ == "__main__":
    for path, pdf in ready_pdfs().items():
        (ROOT / path).write_bytes(pdf)
