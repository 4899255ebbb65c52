#!/usr/bin/env python3
"""The same as the ``skunkline`` command."""

from deploy.cli import main

if __name__ == "__main__":
    main()
