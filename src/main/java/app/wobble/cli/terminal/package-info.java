/** What a command tells its user besides its results: failures and progress. */
@Internal
@NullMarked
package app.wobble.cli.terminal;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
