<?php
/** Which packs a game needs. The editor decides the same in shared/packs.ts. */

namespace LianLianKan;

defined( 'ABSPATH' ) || exit;

/** Lower case, and with the full-width letters of an East Asian keyboard as ASCII. */
function plain_text( $typed ) {
	$to_ascii = fn( $wide ) => chr( mb_ord( $wide[0] ) - 0xFEE0 );
	$text     = function_exists( 'mb_ord' ) ? preg_replace_callback( '/[\x{FF01}-\x{FF5E}]/u', $to_ascii, $typed ) : $typed;
	return strtolower( (string) $text );
}

/** The words of a value, however it was typed. */
function words_of( $value ) {
	preg_match_all( '/[a-z\d]+/', plain_text( $value ), $words );
	return $words[0];
}

/** As a switch, `modes` offers every mode. */
function offers_shisen( $modes ) {
	$words = words_of( $modes );
	return preg_match( '/^(|on|true|yes|1)$/', implode( ' ', $words ) ) || in_array( 'shisen', $words, true );
}

/** The packs for a game with these attributes, of those that the plugin holds. */
function packs_for( $attributes, $page_language ) {
	$wanted = array();
	if ( in_array( 'mahjong', words_of( $attributes['tile-set'] ?? '' ), true ) || offers_shisen( $attributes['modes'] ?? 'off' ) ) {
		$wanted[] = 'tile-sets/mahjong.js';
	}
	$language = words_of( ( $attributes['lang'] ?? '' ) . " $page_language" )[0] ?? '';
	$wanted[] = "languages/$language.js";
	return array_values( array_intersect( $wanted, table( 'packs' ) ) );
}
