"""Hand the values in settings.ini to setuptools."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

config = ConfigParser()
config.read(Path(__file__).with_name("settings.ini"), encoding="utf-8")
settings = config["textdl"]

setup(
    version=settings["version"],
    description=settings["description"],
    python_requires=f">={settings['min_python']}",
    install_requires=settings["requirements"].strip().splitlines(),
    extras_require={name: packages.strip().splitlines() for name, packages in config["extras"].items()},
    entry_points={
        "console_scripts": settings["console_scripts"].strip().splitlines(),
        "nbdev": ["textdl=textdl._modidx:d"],
    },
    packages=find_packages(include=["textdl", "textdl.*"]),
    package_data={"textdl": ["py.typed"]},
)
