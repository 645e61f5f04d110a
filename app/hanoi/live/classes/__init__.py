"""Classes, and the teacher's live view of one."""

from hanoi.store.classes import ClassRecord, Student

__all__ = ["ClassRecord", "Student"]
