package app.wobble.scene.frame;

import app.wobble.Internal;

/** The forces of a free-body diagram. */
@Internal
public enum ForceKind {
    WEIGHT,
    /** Springs, sticks and hinges that lead to a pin or to something else. */
    SPRINGS,
    /** The normal force. */
    CONTACT,
    FRICTION,
    /** Of air and of liquids. */
    DRAG,
    BUOYANCY,
    /** Thrust, a home, a zone's field, the hand, and a program. */
    APPLIED
}
