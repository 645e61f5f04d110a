"""Classes, and the teacher's live view of one."""
