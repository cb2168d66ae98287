<?php
/** The [lian-lian-kan] shortcode. */

namespace LianLianKan;

defined( 'ABSPATH' ) || exit;

/** `tileset` and `tile_set` are `tile-set`, and `color` is `colour`. */
function standard_name( $typed ) {
	static $known;
	if ( ! $known ) {
		$names = array_column( wp_json_file_decode( __DIR__ . '/fields.json' ), 'name' );
		$known = array_combine( str_replace( '-', '', $names ), $names );
	}
	return $known[ str_replace( array( '-', '_', 'color' ), array( '', '', 'colour' ), strtolower( $typed ) ) ] ?? $typed;
}

/** The line breaks in a value reach a shortcode as the tags that wpautop() has made of them. */
function restore_line_breaks( $value ) {
	return preg_replace( '#(<br\s*/?>|</p>\s*<p>)\n?#', "\n", $value );
}

function render_shortcode( $given ) {
	$settings = array();
	// Before WordPress 6.5, a shortcode without attributes gets '' and not an array.
	foreach ( $given ?: array() as $key => $value ) {
		// A bare switch, such as `autostart`, comes as a value with a numeric key.
		$is_bare = is_int( $key );

		$settings[ standard_name( $is_bare ? $value : $key ) ] = $is_bare ? '' : restore_line_breaks( $value );
	}
	$classes = trim( 'wp-block-lian-lian-kan-game ' . ( $settings['class'] ?? '' ) );
	return render_game( $settings, $settings['pictures'] ?? '', sprintf( 'class="%s"', escape_attribute( $classes ) ) );
}
