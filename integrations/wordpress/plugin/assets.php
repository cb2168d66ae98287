<?php
/** The loader and the stylesheet, which load only where there is a game. */

namespace LianLianKan;

defined( 'ABSPATH' ) || exit;

function load_translations() {
	load_plugin_textdomain( NAME, false, basename( __DIR__ ) . '/languages' );
}

function register_assets() {
	wp_register_script( NAME, plugins_url( 'loader.js', __FILE__ ), array(), VERSION, true );
	wp_register_style( NAME, plugins_url( 'lian-lian-kan.css', __FILE__ ), array(), VERSION );

	$editor = NAME . '-editor';
	$needs  = array( 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-core-data', 'wp-data', 'wp-element', 'wp-html-entities', 'wp-i18n' );
	wp_register_script( $editor, plugins_url( 'editor.js', __FILE__ ), $needs, VERSION, true );
	wp_register_style( $editor, plugins_url( 'editor.css', __FILE__ ), array(), VERSION );
	wp_set_script_translations( $editor, NAME, __DIR__ . '/languages' );
	wp_localize_script( $editor, 'lianLianKanSite', array( 'language' => site_language() ) );
}

/** The loader finds the game beside itself, so caching plugins are asked not to move or join it. */
function keep_loader_in_place( $tag, $handle ) {
	$marks = 'data-no-optimize="1" data-noptimize="1" data-no-minify="1" data-jetpack-boost="ignore"';
	return NAME === $handle ? str_replace( '<script ', "<script $marks ", $tag ) : $tag;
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
