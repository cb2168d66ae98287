<?php
/**
 * Plugin Name: Lian Lian Kan
 * Description: The tile-matching game Lian Lian Kan (Onet), as a block and a shortcode.
 * Version: {{version}}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Text Domain: lian-lian-kan
 * Domain Path: /languages
 */

namespace LianLianKan;

defined( 'ABSPATH' ) || exit;

/** The name of the shortcode, the text domain, and the handle of the game's script and stylesheet. */
const NAME    = 'lian-lian-kan';
const BLOCK   = 'lian-lian-kan/game';
/** It changes with the scripts, so that no browser keeps those of an earlier upload. */
const VERSION = '{{version}}-{{hash}}';

require __DIR__ . '/assets.php';
require __DIR__ . '/markup.php';
require __DIR__ . '/shortcode.php';
require __DIR__ . '/block.php';

add_action( 'init', __NAMESPACE__ . '\load_translations' );
add_action( 'init', __NAMESPACE__ . '\register_assets' );
add_action( 'init', __NAMESPACE__ . '\register_block' );
add_action( 'wp_enqueue_scripts', __NAMESPACE__ . '\enqueue_for_current_post' );
add_filter( 'script_loader_tag', __NAMESPACE__ . '\keep_loader_in_place', 10, 2 );
add_shortcode( NAME, __NAMESPACE__ . '\render_shortcode' );
