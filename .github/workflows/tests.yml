name: Tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  tests:
    name: ${{ matrix.system }}, Python ${{ matrix.python }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, ubuntu-latest]
        python: ["3.10", "3.14"] # the oldest, with pygame, and Thonny's, with pygame-ce
        include:
          # There `py` would take the x64 Python.
          - { system: windows-11-arm, python: "3.13", launcher: python }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}

      - name: Install a virtual desktop
        if: runner.os == 'Linux'
        run: .ci/install-desktop && echo REQUIRE_DESKTOP=1 >> "$GITHUB_ENV"

      - name: The README's test command
        if: runner.os != 'Windows'
        run: python3 -m venv .venv && .venv/bin/pip install -r requirements.txt && .venv/bin/pytest

      - name: The README's test command for Windows
        if: runner.os == 'Windows'
        shell: cmd
        env:
          PY_PYTHON: ${{ matrix.python }} # or `py` would take the newest Python on the machine
        run: ${{ matrix.launcher || 'py' }} -m venv .venv && .venv\Scripts\pip install -r requirements.txt && .venv\Scripts\pytest

      # It ends with 0 once the window is drawn. The runner closes the window when the job ends.
      - name: The double-click
        if: runner.os == 'Windows'
        shell: cmd
        env:
          PY_PYTHON: ${{ matrix.python }}
          SDL_VIDEODRIVER: dummy
        run: Hetmany.cmd <nul
