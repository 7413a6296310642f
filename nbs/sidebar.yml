website:
  sidebar:
    contents:
      - index.ipynb
      - section: Prepare a corpus
        contents:
          - tutorials/04_big_files.ipynb
          - tutorials/12_curation.ipynb
          - tutorials/13_filtering.ipynb
      - section: Pretrain
        contents:
          - tutorials/08_pretraining.ipynb
          - tutorials/03_pytorch.ipynb
      - tutorials/09_chats.ipynb
      - section: Predict scores
        contents:
          - tutorials/02_scores.ipynb
          - tutorials/10_classes.ipynb
          - tutorials/11_encoder.ipynb
      - section: Use fastai
        contents:
          - tutorials/05_from_fastai.ipynb
          - tutorials/01_language_model.ipynb
          - tutorials/07_cache.ipynb
      - tutorials/06_distributed.ipynb
      - section: Help
        contents:
          - troubleshooting.ipynb
          - errors.ipynb
          - limits.ipynb
          - platforms.ipynb
      - benchmarks.ipynb
      - comparison.ipynb
      - section: Reference
        contents:
          - reference.ipynb
          - api/cli/03_main.ipynb
          - api/scoring/13_scorer.ipynb
          - api/scoring/21_estimators.ipynb
          - section: Text and tokens
            contents:
              - api/sources/17_source.ipynb
              - api/tokens/06_base.ipynb
              - api/tokens/11_subwords.ipynb
              - api/tokens/10_words.ipynb
              - api/tokens/15_hf.ipynb
              - api/corpus/02_corpus.ipynb
          - section: Batches for PyTorch
            contents:
              - api/batches/13_packed.ipynb
              - api/batches/14_rows.ipynb
              - api/batches/15_families.ipynb
              - api/batches/16_masked.ipynb
              - api/packing/04_mix.ipynb
              - api/batches/03_lm.ipynb
              - api/batches/06_sorted.ipynb
              - api/batches/09_streams.ipynb
              - api/batches/10_token_stream.ipynb
              - api/batches/07_unsort.ipynb
              - api/batches/01_cursor.ipynb
          - section: Data for fastai
            contents:
              - api/learn/loaders/09_factories.ipynb
              - api/learn/loaders/07_block.ipynb
              - api/learn/data/03_scores.ipynb
              - api/learn/loaders/04_lm.ipynb
              - api/learn/loaders/06_sorted.ipynb
          - section: Training
            contents:
              - api/learn/training/03_learner.ipynb
              - api/learn/training/04_predict.ipynb
              - api/learn/training/10_checkpoint.ipynb
              - api/learn/training/00_metrics.ipynb
              - api/learn/training/05_interpret.ipynb
              - api/learn/training/02_check.ipynb
          - section: Workers, errors and upgrades
            contents:
              - api/03_parallel.ipynb
              - api/00_errors.ipynb
              - api/07_demo.ipynb
              - api/migrate/00_splits.ipynb
      - section: Guarantees
        contents: "guarantees/*.ipynb"
      - section: Internals
        contents:
          - section: Basics
            contents:
              - api/01_progress.ipynb
              - api/02_worker.ipynb
              - api/04_atomic.ipynb
              - api/05_order.ipynb
              - api/06_saved.ipynb
              - api/08_package.ipynb
              - api/09_jobs.ipynb
              - api/10_cache.ipynb
              - api/11_public.ipynb
          - section: Sources
            contents:
              - api/sources/00_parts.ipynb
              - api/sources/01_utf8.ipynb
              - api/sources/02_remote.ipynb
              - api/sources/03_unpack.ipynb
              - api/sources/04_files.ipynb
              - api/sources/05_finding.ipynb
              - api/sources/06_guess.ipynb
              - api/sources/07_decoding.ipynb
              - api/sources/08_text.ipynb
              - api/sources/09_csv.ipynb
              - api/sources/10_json_lines.ipynb
              - api/sources/11_json.ipynb
              - api/sources/12_tar.ipynb
              - api/sources/13_excel.ipynb
              - api/sources/14_parquet.ipynb
              - api/sources/15_tables.ipynb
              - api/sources/16_reader.ipynb
              - api/sources/18_examples.ipynb
              - api/sources/19_header.ipynb
              - api/sources/20_totals.ipynb
              - api/sources/21_fasttext.ipynb
              - api/sources/22_folders.ipynb
              - api/sources/23_messages.ipynb
              - api/sources/24_output.ipynb
          - section: Tokens
            contents:
              - api/tokens/00_rules.ipynb
              - api/tokens/01_fingerprint.ipynb
              - api/tokens/02_chunks.ipynb
              - api/tokens/03_truncation.ipynb
              - api/tokens/04_driver.ipynb
              - api/tokens/05_encoder.ipynb
              - api/tokens/07_table.ipynb
              - api/tokens/08_wordwise.ipynb
              - api/tokens/09_splitter.ipynb
              - api/tokens/12_seams.ipynb
              - api/tokens/13_reference.ipynb
              - api/tokens/14_engines.ipynb
              - api/tokens/16_stored.ipynb
              - api/tokens/17_chat.ipynb
              - api/tokens/18_examples.ipynb
              - api/tokens/19_training.ipynb
              - api/tokens/20_losses.ipynb
          - section: Stores
            contents:
              - api/stores/00_ids.ipynb
              - api/stores/01_sums.ipynb
              - api/stores/02_manifest.ipynb
              - api/stores/03_folder.ipynb
              - api/stores/04_origins.ipynb
              - api/stores/05_store.ipynb
              - api/stores/06_mapped.ipynb
              - api/stores/07_checks.ipynb
              - api/stores/08_sharded.ipynb
              - api/stores/09_writer.ipynb
              - api/stores/10_views.ipynb
              - api/stores/11_live.ipynb
              - api/stores/12_block_cache.ipynb
              - api/stores/13_fetch.ipynb
              - api/stores/14_remote.ipynb
              - api/stores/15_formats.ipynb
              - api/stores/16_token_files.ipynb
              - api/stores/17_upload.ipynb
              - api/stores/18_rows.ipynb
              - api/stores/19_columns.ipynb
          - section: Building
            contents:
              - api/building/00_content.ipynb
              - api/building/01_parts.ipynb
              - api/building/02_build.ipynb
              - api/building/03_append.ipynb
              - api/building/04_examples.ipynb
              - api/building/05_columns.ipynb
          - section: Curation
            contents:
              - api/curation/00_unique.ipynb
              - api/curation/01_sides.ipynb
              - api/curation/02_passes.ipynb
              - api/curation/03_words.ipynb
              - api/curation/04_near.ipynb
              - api/curation/05_overlap.ipynb
              - api/curation/06_conditions.ipynb
              - api/curation/07_groups.ipynb
          - section: Corpus
            contents:
              - api/corpus/01_export.ipynb
              - api/corpus/03_dataset.ipynb
              - api/corpus/04_text.ipynb
              - api/corpus/05_showing.ipynb
          - section: Packing
            contents:
              - api/packing/01_layout.ipynb
              - api/packing/02_fit.ipynb
              - api/packing/03_interleave.ipynb
              - api/packing/05_plan.ipynb
              - api/packing/06_continuous.ipynb
          - section: Batches
            contents:
              - api/batches/00_ranks.ipynb
              - api/batches/02_feed.ipynb
              - api/batches/04_grouping.ipynb
              - api/batches/05_padding.ipynb
              - api/batches/08_shares.ipynb
              - api/batches/11_loops.ipynb
              - api/batches/12_collate.ipynb
          - section: Tables
            contents:
              - api/tables/01_cells.ipynb
              - api/tables/02_features.ipynb
              - api/tables/03_frames.ipynb
              - api/tables/04_roles.ipynb
              - api/tables/05_scores.ipynb
              - api/tables/06_classes.ipynb
              - api/tables/07_labels.ipynb
              - api/tables/08_weights.ipynb
              - api/tables/09_repeats.ipynb
              - api/tables/10_splits.ipynb
              - api/tables/11_table.ipynb
              - api/tables/12_folds.ipynb
              - api/tables/13_rows.ipynb
              - api/tables/14_where.ipynb
              - api/tables/15_metrics.ipynb
              - api/tables/16_cuts.ipynb
          - section: Models
            contents:
              - api/models/00_units.ipynb
              - api/models/01_losses.ipynb
              - api/models/02_encoder.ipynb
              - api/models/03_embedders.ipynb
              - api/models/05_causal.ipynb
              - api/models/08_portable.ipynb
              - api/models/09_onnx.ipynb
          - section: fastai
            contents:
              - api/learn/00_compat.ipynb
              - api/learn/data/00_tokenizers.ipynb
              - api/learn/data/01_rows.ipynb
              - api/learn/data/02_items.ipynb
              - api/learn/data/06_targets.ipynb
              - api/learn/data/08_columns.ipynb
              - api/learn/loaders/00_display.ipynb
              - api/learn/loaders/02_base.ipynb
              - api/learn/loaders/03_pipelines.ipynb
              - api/learn/loaders/05_padding.ipynb
              - api/learn/loaders/08_assembly.ipynb
              - api/learn/training/01_stock_metrics.ipynb
              - api/learn/training/06_report.ipynb
              - api/learn/training/07_bodies.ipynb
              - api/learn/training/08_weights.ipynb
              - api/learn/training/09_language.ipynb
              - api/learn/training/11_portable.ipynb
              - api/learn/training/12_reading.ipynb
              - api/learn/training/13_recipe.ipynb
              - api/learn/training/14_masked.ipynb
              - api/learn/training/15_tracking.ipynb
          - section: Scoring
            contents:
              - api/scoring/00_files.ipynb
              - api/scoring/05_settings.ipynb
              - api/scoring/06_backend.ipynb
              - api/scoring/10_fitting.ipynb
              - api/scoring/18_validation.ipynb
              - api/scoring/02_terms.ipynb
              - api/scoring/03_linear.ipynb
              - api/scoring/04_ridges.ipynb
              - api/scoring/14_blend.ipynb
              - api/scoring/15_ngrams.ipynb
              - api/scoring/01_network.ipynb
              - api/scoring/17_cached.ipynb
              - api/scoring/08_frozen.ipynb
              - api/scoring/07_tuned.ipynb
              - api/scoring/09_exported.ipynb
              - api/scoring/16_corpora.ipynb
              - api/scoring/19_distilling.ipynb
              - api/scoring/20_explaining.ipynb
              - api/scoring/11_output.ipynb
              - api/scoring/12_bulk.ipynb
          - section: Commands
            contents:
              - api/cli/00_reading.ipynb
              - api/cli/01_corpora.ipynb
              - api/cli/02_models.ipynb
          - section: Migration
            contents:
              - api/migrate/01_old_paths.ipynb
              - api/migrate/02_formats.ipynb
              - api/migrate/03_tf_idf.ipynb
