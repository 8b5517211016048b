"""Records as a finished article: composed once, and then set as PDF, HTML or Markdown."""
