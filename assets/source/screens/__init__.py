"""The screens for thumbs. See docs/browser.md."""
