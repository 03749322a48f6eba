package dev.bugline.intake.domain;

/** How to read a date such as 01/02/2024. */
public enum DateOrder {
    UNKNOWN,
    DMY,
    MDY
}
