"""An invented class with some weeks of play behind it, for `start --demo`."""

from owlwood.demo.school import prepare_demo

__all__ = ["prepare_demo"]
