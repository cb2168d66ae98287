<?php
/** The block. It is dynamic, since WordPress strips custom elements from what an Author saves. */

namespace LianLianKan;

defined( 'ABSPATH' ) || exit;

function register_block() {
	$options = array( 'render_callback' => __NAMESPACE__ . '\render_block' );
	// The `script` of block.json reaches the editor's iframe, but a classic theme would also put it
	// on every page of the site.
	if ( ! is_admin() ) {
		$options['script_handles'] = array();
	}
	register_block_type( __DIR__, $options );
}

function render_block( $attributes ) {
	return render_game( (array) $attributes['settings'], $attributes['pictures'], get_block_wrapper_attributes() );
}
