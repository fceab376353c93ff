/* The few colours that everything is painted in, as 0xRRGGBB. */
#ifndef ART_KIT_INKS_H
#define ART_KIT_INKS_H

enum {
    SOOT = 0x1B2029,
    STEEL_DARK = 0x3B4654,
    STEEL = 0x6B7886,
    STEEL_LIGHT = 0xB4BEC4,
    CONCRETE = 0xCDB296,
    CHALK = 0xE9E0CC,
    TEAL_DARK = 0x22525A,
    TEAL = 0x3F8C8C,
    RUST = 0x8A4526,
    ORANGE = 0xDB6F28,
    YELLOW = 0xE8B43A,
    RED = 0xC0392F,
    MARBLE = 0xD0D4EC,
    LAPIS_DARK = 0x212C58,
    LAPIS = 0x3C5499,
    GARNET = 0x9C3440,
    BRASS = 0xC99A45,
    SHALE_DARK = 0x2B2342,
    MOSS = 0x3C8F78,
    LEAF_DARK = 0x2C7848,
    LEAF = 0x68B848,
    TIMBER = 0x8C6239,

    /* Upright faces of a model get little more than half the light, so these are brighter. */
    ENAMEL_WHITE = 0xFFF8E8,
    ENAMEL_YELLOW = 0xFFD23C,
    ENAMEL_ORANGE = 0xFF8A30,
    ENAMEL_RED = 0xF44C3C,
    ENAMEL_TEAL = 0x58C0BC,
    LIMESTONE = 0xC8A8D8,
    GUNMETAL = 0x5C6C80,

    /* Lights. Red eyes always mean an enemy. */
    WHITE_HOT = 0xFFFBEA,
    AMBER_LIGHT = 0xFFB23E,
    RED_LIGHT = 0xFF4530,
    CYAN_LIGHT = 0x5CEBF0,
    BLUE_LIGHT = 0x4C8DFF,
    GREEN_LIGHT = 0x7DF06A,
};

#endif
