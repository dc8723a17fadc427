"""Naming keys, whatever the layout and the system."""

import sys

import pygame
import pytest
from pgzero.constants import keys

from hetmany.window.keyboard import key_name, latin_key


@pytest.mark.parametrize(
    ("key", "modifiers", "typed", "name"),
    [
        (pygame.K_END, 0, "", "end"),
        (pygame.K_F2, pygame.KMOD_CAPS, "", "f2"),
        (pygame.K_COMMA, 0, ",", ","),
        (pygame.K_KP4, pygame.KMOD_NUM, "4", "left"),
        (pygame.K_KP_PERIOD, pygame.KMOD_NUM, ",", "."),
        (pygame.K_SLASH, pygame.KMOD_LSHIFT, "?", "?"),
        (pygame.K_SPACE, pygame.KMOD_RSHIFT, " ", "shift+space"),
        (pygame.K_z, pygame.KMOD_LCTRL, "\x1a", "ctrl+z"),
        (pygame.K_a, pygame.KMOD_LCTRL | pygame.KMOD_RALT, "ą", ""),
        (pygame.K_LSHIFT, pygame.KMOD_LSHIFT, "", ""),
    ],
)
def test_names(key, modifiers, typed, name):
    assert key_name(key, modifiers, typed) == name


def test_a_script_can_name_any_key_that_types_something():
    for key in (key for key in keys if 32 < key < 127):
        assert key_name(key, 0, "") == key_name(key, 0, chr(key)) == chr(key)


@pytest.mark.parametrize(("system", "name"), [("darwin", "ctrl+v"), ("win32", ""), ("linux", "")])
def test_cmd_is_ctrl_on_a_mac_only(monkeypatch, system, name):
    monkeypatch.setattr(sys, "platform", system)
    assert key_name(pygame.K_v, pygame.KMOD_LGUI, "v") == name


@pytest.mark.parametrize(
    ("letter", "place", "latin"),
    [
        ("д", pygame.KSCAN_L, "l"),
        ("я", pygame.KSCAN_Z, "z"),
        ("ї", pygame.KSCAN_RIGHTBRACKET, "]"),
        ("y", pygame.KSCAN_Z, "y"),  # the Polish typist's layout swaps Y and Z
    ],
)
def test_only_a_letter_of_another_alphabet_goes_by_its_place(letter, place, latin):
    assert latin_key(ord(letter), place) == ord(latin)
