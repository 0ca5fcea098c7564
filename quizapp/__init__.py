"""A terminal trainer for trading and quant-research interviews."""

__version__ = "0.2.0"
