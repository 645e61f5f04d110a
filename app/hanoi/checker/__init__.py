"""What a program printed, read as moves and judged. It reads text and runs nothing.

text -> infer -> judge -> report, one way. `driver.check` leads through them.
"""
