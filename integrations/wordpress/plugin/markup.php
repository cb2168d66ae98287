<?php
/** Turns settings, from the shortcode or the block, into the game's HTML. */

namespace LianLianKan;

defined( 'ABSPATH' ) || exit;

function site_language() {
	return str_replace( '_', '-', get_locale() );
}

/** Posts hold text as HTML, with `&amp;` for `&`. */
function decode_text( $stored ) {
	return html_entity_decode( $stored, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
}

/**
 * Unlike esc_attr(), this keeps text that looks like an entity as it is. It also hides brackets and
 * line breaks from the content filters that run later, in the form that do_shortcode() leaves alone.
 */
function escape_attribute( $text ) {
	return strtr(
		htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' ),
		array(
			'['  => '&#091;',
			']'  => '&#093;',
			"\n" => '&#010;',
			"\r" => '&#013;',
			"\t" => '&#009;',
		)
	);
}

/** Tiles for the pictures of the media library with these IDs. Deleted ones are left out. */
function picture_tiles( $ids ) {
	$tiles = array();
	foreach ( array_filter( wp_parse_id_list( $ids ) ) as $id ) {
		$src = wp_get_attachment_image_url( $id, 'medium' );
		if ( $src ) {
			$tiles[] = array(
				'src' => $src,
				'alt' => decode_text( get_post_meta( $id, '_wp_attachment_image_alt', true ) ),
			);
		}
	}
	return $tiles;
}

/** The settings with addresses in place of the media library's IDs. */
function with_media( $settings, $pictures ) {
	$tiles = picture_tiles( $pictures );
	if ( $tiles ) {
		$settings['tiles'] = wp_json_encode( $tiles );
	}
	if ( ctype_digit( trim( $settings['logo'] ?? '' ) ) ) {
		$logo                   = picture_tiles( $settings['logo'] )[0] ?? array();
		$settings['logo']       = $logo['src'] ?? '';
		$settings['logo-alt'] ??= $logo['alt'] ?? '';
	}
	return $settings;
}

/**
 * The element judges the settings, and ignores the names that it does not know.
 *
 * @param array        $settings Stored texts, by name.
 * @param array|string $pictures IDs in the media library, which replace `tiles`.
 * @param string       $wrapper  The escaped attributes of the wrapping div.
 */
function render_game( $settings, $pictures, $wrapper ) {
	$texts = array_map( __NAMESPACE__ . '\decode_text', array_filter( $settings, 'is_scalar' ) );
	$json  = wp_json_encode( (object) with_media( $texts, $pictures ), JSON_UNESCAPED_SLASHES | JSON_UNESCAPED_UNICODE );
	enqueue_game();
	// Without the div, wpautop() takes <lian-lian-kan> for <li>.
	return sprintf( '<div %s lang="%s"><lian-lian-kan settings="%s"></lian-lian-kan></div>', $wrapper, esc_attr( site_language() ), escape_attribute( $json ) );
}
