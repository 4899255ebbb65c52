#!/bin/sh
# Double-click to start Skunkline on macOS.

for python in python3 /usr/local/bin/python3 /opt/homebrew/bin/python3; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" "$(dirname "$0")/start.py" "$@"
    fi
done

echo "Skunkline needs Python 3.11 or newer, which is free."
echo "Install it from https://www.python.org/downloads/ and then double-click this file again."
exit 1
