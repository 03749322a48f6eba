package dev.bugline.simulator;

/** Which of Atlassian's two products the simulator plays. */
public enum Edition {
    CLOUD,
    DATA_CENTER
}
