"""The audit: a game worked out afresh from its raw events, none of which is trusted."""

from domain.audit.verdict import Audit, audit

__all__ = ["Audit", "audit"]
