name: Bug report
description: Something in the game went wrong
labels: [bug]
body:
  - type: textarea
    id: what
    attributes:
      label: What happened, and what did you expect?
    validations:
      required: true
  - type: textarea
    id: replay
    attributes:
      label: The replay
      description: >-
        If it happened during a run, the replay lets us see exactly what you saw. Every run is kept, even after a crash:
        start the game once more, and look in `replays/latest` under `~/.local/share/turncoat`, `%APPDATA%\Turncoat` or
        `~/Library/Application Support/Turncoat`. In a browser, use Extras, Replays, Files.
        Add `.zip` to its name, drag it in here, and say how far into the run to look.
  - type: input
    id: version
    attributes:
      label: Version
      description: From the package's name, or `turncoat --version`
    validations:
      required: true
  - type: dropdown
    id: package
    attributes:
      label: How do you run it?
      options: [Windows, Linux (.deb), Linux (.tar.gz), macOS, In a browser, Built from source]
    validations:
      required: true
  - type: textarea
    id: setup
    attributes:
      label: Anything else
      description: Your system or browser, your pad, any mod, and what the game printed
