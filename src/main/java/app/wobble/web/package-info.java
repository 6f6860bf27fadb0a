/** What TeaVM compiles to WebAssembly: the game calls and the painters, as JavaScript reaches them. It never runs on a JVM. */
@Internal
@NullMarked
package app.wobble.web;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
