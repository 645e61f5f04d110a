from flask import Flask, render_template

from hanoi.locales import fill, languages, phrases
from hanoi.scheduler import yielding
from hanoi.web.language import language


def render_page(name: str, *sections: str, **context: object) -> str:
    """Render templates/<name>.html with the common sentences and those of `sections`.

    The template calls `t(key)`. Its script gets the same sentences, and the context's `data`.
    """
    code = language()
    known = phrases(code, ("common", *sections))

    def translate(key: str, /, **blanks: object) -> str:
        return fill(code, known[key], **blanks)

    return render_template(
        f"{name}.html",
        language=code,
        languages=languages(),
        phrases=known,
        t=translate,
        **context,
    )


def compile_templates(app: Flask) -> None:
    """One at a time. A page's first request would compile all of its own without a pause."""
    for name in yielding(app.jinja_env.list_templates()):
        app.jinja_env.get_template(name)
