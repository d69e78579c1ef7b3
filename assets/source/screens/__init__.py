"""The screens for thumbs. See docs/phones.md."""
