/** Steers a running scene, as a game does. Start at {@link app.wobble.game.Game}. All that is public here is offered as API. */
@NullMarked
package app.wobble.game;

import org.jspecify.annotations.NullMarked;
