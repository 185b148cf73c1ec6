#!/usr/bin/env python
from owlwood.cli import main

if __name__ == "__main__":
    main()
