<?php
/** The owner's colours. The build takes the tables from the playground's colours.js. */

namespace LianLianKan;

defined( 'ABSPATH' ) || exit;

/** Above this luminance, black contrasts more with a colour than white does. */
const MID_LUMINANCE = 0.179;

/** `properties` has the custom property of each setting, and `followers` the colours to fill in. */
function colour_tables() {
	static $tables;
	$tables ??= wp_json_file_decode( __DIR__ . '/colours.json', array( 'associative' => true ) );
	return $tables;
}

function is_hex( $text ) {
	return preg_match( '/^#([\da-f]{3}){1,2}\z/i', $text );
}

/** By WCAG's relative luminance. */
function shade_of( $hex ) {
	$long = 4 === strlen( $hex ) ? preg_replace( '/\w/', '$0$0', $hex ) : $hex;

	[ $red, $green, $blue ] = array_map(
		function ( $byte ) {
			$part = $byte / 255;
			return $part <= 0.04045 ? $part / 12.92 : ( ( $part + 0.055 ) / 1.055 ) ** 2.4;
		},
		sscanf( $long, '#%2x%2x%2x' )
	);
	return 0.2126 * $red + 0.7152 * $green + 0.0722 * $blue > MID_LUMINANCE ? 'light' : 'dark';
}

/** The `style` attribute for the hex colours in `$settings`, and for those that follow them. */
function colour_style( $settings ) {
	$colours = array_filter( $settings, __NAMESPACE__ . '\is_hex' );
	foreach ( colour_tables()['followers'] as $follower ) {
		if ( isset( $colours[ $follower['follows'] ] ) ) {
			$colours[ $follower['name'] ] ??= $follower[ shade_of( $colours[ $follower['follows'] ] ) ] ?? null;
		}
	}
	$declarations = array();
	foreach ( colour_tables()['properties'] as $name => $property ) {
		if ( isset( $colours[ $name ] ) ) {
			$declarations[] = "$property: $colours[$name]";
		}
	}
	return implode( '; ', $declarations );
}
