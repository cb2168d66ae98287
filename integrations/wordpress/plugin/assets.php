<?php
/** The scripts and the stylesheet, which load only where there is a game. */

namespace LianLianKan;

defined( 'ABSPATH' ) || exit;

function register_assets() {
	wp_register_script( NAME, plugins_url( 'lian-lian-kan.js', __FILE__ ), array(), VERSION, true );
	wp_register_style( NAME, plugins_url( 'lian-lian-kan.css', __FILE__ ), array(), VERSION );

	$editor = NAME . '-editor';
	$needs  = array( 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-core-data', 'wp-data', 'wp-element', 'wp-html-entities' );
	wp_register_script( $editor, plugins_url( 'editor.js', __FILE__ ), $needs, VERSION, true );
	wp_localize_script( $editor, 'lianLianKanSite', array( 'language' => site_language() ) );
}

function enqueue_game() {
	wp_enqueue_script( NAME );
	wp_enqueue_style( NAME );
}

/** A classic theme prints its head before any game is rendered, and the stylesheet belongs there. */
function enqueue_for_current_post() {
	$post = is_singular() ? get_post() : null;
	if ( $post && ( has_block( BLOCK, $post ) || has_shortcode( $post->post_content, NAME ) ) ) {
		wp_enqueue_style( NAME );
	}
}
